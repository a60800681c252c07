# From the repository's root: docker build --file deploy/Dockerfile --tag kibo .

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN scripts/install-tools build && cargo build --release --locked

FROM debian:bookworm-slim
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates libssl3 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /data kibo \
    && install --directory --owner=kibo --group=kibo --mode=700 /data
COPY --from=build /source/target/release/kibo /usr/local/bin/kibo
COPY LICENSE /usr/share/doc/kibo/copyright
USER 10001
WORKDIR /data
VOLUME /data
# Only a proxy may reach this port: never publish it.
ENV HOST=0.0.0.0 DATA_DIR=/data
ENTRYPOINT ["kibo"]
CMD ["serve"]
