FROM node:24-slim AS build
WORKDIR /source
COPY . .
# The image holds the same package that npm would install, less the embedded Postgres.
RUN npm pack --pack-destination /tmp \
 && npm install --prefix /opt/harken --omit=optional --ignore-scripts /tmp/harken-*.tgz

FROM node:24-slim
COPY --from=build /opt/harken /opt/harken
RUN install -d -o node -g node -m 700 /var/lib/harken
ENV PATH=/opt/harken/node_modules/.bin:$PATH \
    NODE_ENV=production \
    HARKEN_HOST=0.0.0.0 \
    HARKEN_DATA_DIR=/var/lib/harken
# The node user, by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 4280 4281 4282
HEALTHCHECK --interval=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HARKEN_PORT ?? 4280}/readyz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["harken"]
CMD ["serve"]
