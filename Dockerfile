FROM debian:trixie-slim AS build
WORKDIR /src
COPY scripts/common.sh scripts/need scripts/
RUN scripts/need toolchain
COPY . .
RUN scripts/build build gridsolve -DBUILD_TESTING=OFF \
    && cmake --install build --strip --prefix /image/usr \
    && scripts/copy-libraries /image/usr/bin/gridsolve /image

FROM scratch
LABEL org.opencontainers.image.title="gridsolve" \
      org.opencontainers.image.description="Solves three grid problems over HTTP, with proofs" \
      org.opencontainers.image.version="1.0.0" \
      org.opencontainers.image.licenses="MIT"
COPY --from=build /image /
# A number, so that Kubernetes can tell that it is not root.
USER 65532:65532
ENV PATH=/usr/bin GRIDSOLVE_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s CMD ["gridsolve", "healthcheck"]
ENTRYPOINT ["gridsolve"]
