export default {
  title: "Hive",
  tagline: "Keeping bees",
  url: "https://example.org",
  baseUrl: "/hive/",
  presets: [["classic", { docs: {} }]],
};
