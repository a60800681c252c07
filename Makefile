# `make run` and `make test` first install whatever they lack.

.PHONY: run test check preview apps bench package web format schema
.PHONY: lint lint-native lint-wasm lint-dependencies compile-apps
.PHONY: test-sqlite test-postgres test-browser test-proxies test-tools
.NOTPARALLEL:

run:
	scripts/install-tools build
	cargo run --locked -- serve --demo

# It is for a finished change, so incremental caches and debug information would only cost time.
test: export CARGO_INCREMENTAL = 0
test: export CARGO_PROFILE_DEV_DEBUG = 0
test:
	@scripts/run-stages test-tools lint test-sqlite test-postgres test-browser

check: lint
	env --unset KIBO_TEST_POSTGRES cargo test --locked --workspace -- ::tests:: architecture:: endpoint:: logic:: notes:: released::

# The browser tests weigh a release's assets. Asking for those in every step builds the web apps only once.
check lint test-sqlite test-postgres test-browser: export KIBO_RELEASE_ASSETS = 1
# Clippy stands in for rustc in Kibo's own crates, so one build serves lint and tests. A pass of its own takes minutes.
check lint test-sqlite test-postgres test-browser: export RUSTC_WORKSPACE_WRAPPER = clippy-driver
check lint test-sqlite test-postgres test-browser: export CLIPPY_ARGS = --deny=warnings
check lint test-sqlite test-postgres test-browser: test-tools

lint:
	cargo fmt --all --check
	shellcheck .ci/run scripts/* deploy/debian/kibo deploy/debian/p*
	npm run lint
	@# The server's crate takes one core for minutes. The last line gets whatever the others leave idle.
	printf '%s\n' \
		'$(MAKE) lint-native' \
		'$(MAKE) compile-apps' \
		'chrt --idle 0 $(MAKE) lint-dependencies lint-wasm' | xargs -P 3 -I {} sh -c {}

# As web/bundle would, but cargo gets to that so late that the server then waits for it.
compile-apps:
	env --unset RUSTC_WORKSPACE_WRAPPER cargo build --locked --package kibo-web --bins --target wasm32-unknown-unknown \
		--target-dir target/web --profile wasm-small

# This is `cargo clippy -- --deny warnings` on every crate and its tests. It also leaves target/debug/kibo behind.
lint-native:
	cargo test --locked --workspace --no-run

# In a directory of its own, since the builds would wait for its lock.
lint-wasm:
	cargo clippy --locked --package kibo-web --target wasm32-unknown-unknown --target-dir target/lint -- --deny warnings

lint-dependencies: target/tools/bin/cargo-deny
	$< --locked check licenses bans sources

# Debian lacks it. Compiling it takes minutes, even without optimisation and the Clippy above.
target/tools/bin/cargo-deny:
	rm -rf target/tools
ifneq ($(shell command -v micromamba),)
	micromamba create --quiet --yes --prefix $(CURDIR)/target/tools --override-channels --channel conda-forge 'cargo-deny>=0.19'
else
	env --unset RUSTC_WORKSPACE_WRAPPER cargo install --locked --debug --root target/tools cargo-deny@0.22.3
endif

# More threads than cores, since some tests wait for a deadline.
test-sqlite test-postgres: export RUST_TEST_THREADS = $(shell echo $$((3 * $$(nproc))))
# Each test copies a database, which is far quicker in memory. A container may have too little of it.
test-sqlite test-postgres: export TMPDIR := $(shell df /dev/shm | awk 'END { print ($$4 > 4e6 ? "/dev/shm" : "/tmp") }')

test-sqlite:
	env --unset KIBO_TEST_POSTGRES cargo test --locked --workspace

# Tests that need PostgreSQL are marked as ignored, like the one measurement.
test-postgres:
	scripts/with-postgres cargo test --locked --workspace --test integration -- --include-ignored --skip one_note_reaches_1000

# `cargo test` leaves target/debug/kibo behind. `cargo build` would choose other features, and compile anew.
test-browser:
	cargo test --locked --workspace --no-run
	npm test

# The demo, with the web apps as `make apps` has last built them.
preview:
	scripts/install-tools build
	cargo run --locked --features preview -- serve --demo

apps:
	cargo build --locked --package kibo-bundle --features apps

# Not part of `make test`, since Debian has no Traefik.
test-proxies:
	cargo build --locked --no-default-features
	scripts/test-proxies target/debug/kibo

package:
	scripts/install-tools package
	cargo build --release --locked
	scripts/package target/release/kibo

# Both apps as static files, in target/web-apps.
web:
	scripts/install-tools build
	cargo run --locked --release -- web target/web-apps

bench:
	scripts/install-tools test
	cargo build --locked --release --package kibo --package kibo-bench
	env --unset KIBO_TEST_POSTGRES target/release/kibo-bench
	FSYNC=on scripts/with-postgres target/release/kibo-bench
	KIBO_BINARY=target/release/kibo node tests/browser/start-time.js

test-tools:
	scripts/install-tools test

format: test-tools
	cargo fmt --all
	npm run format

# Without the web apps, which are compiled against the old schema.graphql.
schema:
	cargo build --locked --no-default-features
	target/debug/kibo schema > schema.graphql
