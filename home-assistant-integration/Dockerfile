FROM node:22.22.3-alpine

COPY home-link.mjs /home-link.mjs
CMD ["node", "/home-link.mjs", "--addon", "/data/options.json"]
