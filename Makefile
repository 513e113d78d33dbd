PREFIX ?= /usr/local

# Where Debian's archives are, the binary is static: it needs nothing beside it, and starts sooner.
STATIC := $(if $(wildcard /etc/debian_version),.build/static/support.o)
STATIC_LINK := $(abspath $(STATIC)) -licuuc -llzma -lz -lstdc++ -lm \
	$(addprefix --wrap=,dlopen gethostbyname getprotobynumber getservbyname getaddrinfo swift_copyAuxiliaryExecutablePath)
STATIC_FLAGS := $(addprefix -Xswiftc ,-static-executable -use-ld=lld) $(addprefix -Xlinker ,$(STATIC_LINK))
RUNTIME := $(if $(filter Linux,$(shell uname -s)),--static-swift-stdlib)
# Otherwise each generic type is found by parsing its name, which is a tenth of a small build.
DIRECT_METADATA := -Xswiftc -Xfrontend -Xswiftc -disable-concrete-type-metadata-mangled-name-accessors
# The tests, in a debug build, check for overlapping accesses.
RELEASE_FLAGS := -c release -Xswiftc -enforce-exclusivity=unchecked $(DIRECT_METADATA) $(RUNTIME) $(if $(STATIC),$(STATIC_FLAGS))
TREEPRESS := .build/release/treepress
PYTHON := .tools/python/bin
LINT := micromamba run --prefix $(CURDIR)/.tools/lint
SWIFT_CODE := Package.swift Sources Tests Examples/Library/Package.swift Examples/Library/Sources
BUNDLES := Sources/CTemplates/scripts
WEB_CODE := Templates Tests/Scripts $(wildcard Scripts/*.js)
SHARE := $(DESTDIR)$(PREFIX)/share

.PHONY: build demo docs symbols pictures templates snapshots test sanitize lint format bench install dist

build:
	@Scripts/setup build
	@$(if $(STATIC),$(MAKE) --silent $(STATIC))
	swift build $(RELEASE_FLAGS) --product treepress

.build/static/support.o: $(wildcard Scripts/static/*)
	Scripts/static/prepare $(@D)
	rm -f $(TREEPRESS)

demo: build
	$(TREEPRESS) build Examples -o site --strict
	@echo "Open file://$(CURDIR)/site/index.html"

docs: symbols
	$(TREEPRESS) build docs --symbols .build/symbols -o .build/manual --strict

# The graphs of the library's three modules. SwiftPM's own command fails on C targets in a package that has C++ too.
symbols: build
	rm -rf .build/symbols && mkdir .build/symbols
	for module in OutlineCore OutlineInput OutlineSite; do \
		swift symbolgraph-extract -module-name $$module -output-dir .build/symbols -emit-extension-block-symbols \
			-skip-synthesized-members -target "$$(swiftc -print-target-info | sed -n 's/.*"triple": "\(.*\)".*/\1/p' | head -1)" \
			-I .build/release/Modules $$(pkg-config --cflags-only-I libxml-2.0) \
			$$(find Sources .build/release/C*.build -name module.modulemap | sed 's/^/-Xcc -fmodule-map-file=/') || exit 1; \
	done

# After a change to how a page looks.
pictures: build
	@Scripts/setup test
	$(PYTHON)/python Tests/pictures.py

# After changing a script, or adding, renaming or removing a file in Templates/. What it writes is committed.
templates:
	@Scripts/setup lint
	rm -rf $(BUNDLES)
	$(LINT) node Scripts/bundle-scripts.js $(BUNDLES)
	Scripts/list-templates > Sources/CTemplates/templates.c

# After a change to the output that is meant. Read the diff.
snapshots: build
	@Scripts/setup test
	RENEW_SNAPSHOTS=1 $(PYTHON)/pytest Tests/Command/test_snapshots.py

test:
	@Scripts/setup test
	PATH="$$PATH:$(CURDIR)/.tools/lint/bin" node --test Tests/Scripts/*.test.js
	swift test -Xswiftc -warnings-as-errors
	@$(MAKE) --no-print-directory docs
	$(PYTHON)/pytest Tests/Command Tests/Browser Tests/Engines
	swift run --package-path Examples/Library

# Each has its own build, so that neither disturbs the other or the usual one. Foundation, which tests use, leaks.
# Thread Sanitizer's own record of calls overflows on the deepest TOML.
sanitize:
	@Scripts/setup build
	ASAN_OPTIONS=detect_leaks=0 swift test --sanitize=address --scratch-path .build/address
	swift test --sanitize=thread --scratch-path .build/thread --skip deepTOMLIsRefused

lint: build
	@Scripts/setup lint
	swift format lint --strict --recursive --parallel $(SWIFT_CODE)
	$(PYTHON)/ruff check Tests Scripts/wheel.py Scripts/list-emoji
	$(PYTHON)/ruff format --check Tests Scripts/wheel.py Scripts/list-emoji
	node Scripts/check-layers.js
	rm -rf .build/bundles && $(LINT) node Scripts/bundle-scripts.js .build/bundles
	diff --recursive --brief $(BUNDLES) .build/bundles || { echo "Run 'make templates'."; exit 1; }
	Scripts/list-templates | diff Sources/CTemplates/templates.c - || { echo "Run 'make templates'."; exit 1; }
	$(LINT) biome ci --error-on-warnings $(WEB_CODE)
	$(LINT) tsc --noEmit --allowJs --checkJs --strict --target es2023 --module es2022 $(shell find Templates/scripts -name '*.js')
	rm -rf .build/starter && $(TREEPRESS) init .build/starter
	$(LINT) actionlint .build/starter/.github/workflows/pages.yml .github/workflows/*.yml
	$(LINT) shellcheck .ci/run $(addprefix Scripts/,action dist fetch-gfm-specification list-templates setup static/licences static/prepare)

format:
	@Scripts/setup lint
	swift format --in-place --recursive --parallel $(SWIFT_CODE)
	$(PYTHON)/ruff check --fix Tests Scripts/wheel.py Scripts/list-emoji
	$(PYTHON)/ruff format Tests Scripts/wheel.py Scripts/list-emoji
	$(LINT) biome check --write $(WEB_CODE)

bench: build
	@Scripts/setup bench
	$(PYTHON)/python Tests/Benchmarks/bench.py $(ONLY)

install: build
	mkdir -p "$(DESTDIR)$(PREFIX)/bin" "$(SHARE)/man/man1" "$(SHARE)/doc/treepress" \
		"$(SHARE)/bash-completion/completions" "$(SHARE)/zsh/site-functions" "$(SHARE)/fish/vendor_completions.d"
	install -s -m 755 $(TREEPRESS) "$(DESTDIR)$(PREFIX)/bin/treepress"
	install -m 644 LICENSE "$(SHARE)/doc/treepress/copyright"
	$(if $(STATIC),Scripts/static/licences > "$(SHARE)/doc/treepress/third-party")
	$(TREEPRESS) man > "$(SHARE)/man/man1/treepress.1"
	$(TREEPRESS) completions bash > "$(SHARE)/bash-completion/completions/treepress"
	$(TREEPRESS) completions zsh > "$(SHARE)/zsh/site-functions/_treepress"
	$(TREEPRESS) completions fish > "$(SHARE)/fish/vendor_completions.d/treepress.fish"

dist:
	@Scripts/setup dist
	@Scripts/dist
