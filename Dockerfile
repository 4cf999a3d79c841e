# cargo build --release && docker build -t compat .
#
# The base needs a C library that is at least as new as that of the machine which built the binary.
ARG BASE=debian:stable-slim
FROM ${BASE}

COPY target/release/compat /usr/local/bin/compat
# By number, so that Kubernetes can see that it is not root.
USER 65532:65532
EXPOSE 9084 9085
ENTRYPOINT ["/usr/local/bin/compat"]
CMD ["bridge", "--listen", "0.0.0.0:9084", "--admin", "0.0.0.0:9085", "--target", "127.0.0.1:9083"]
