// What SharedScript.swift has written once for many pages. A page that holds everything itself has none of it.

/** @type {{config?: object, strings?: any, markup?: Record<string, string>}} */
export const shared = Reflect.get(window, "treepressShared") ?? {};
