# From the repository's root: docker build -f deploy/hosted/Dockerfile -t home-mcp-http .
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN node deploy/hosted/install.mjs /app

FROM node:22-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/dist/index.js /usr/local/bin/home-mcp-http && install -d -o node -g node -m 0700 /data
USER node
# With `container` set, `update` and `rollback` say what to do instead.
ENV container=oci NODE_ENV=production HOST=0.0.0.0 PORT=8780 HOME_DATA_DIR=/data
VOLUME /data
EXPOSE 8780
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
CMD ["home-mcp-http"]
