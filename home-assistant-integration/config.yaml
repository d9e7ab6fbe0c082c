name: three.ws Home link
# `npm run addon` writes the version of home-link here.
version: "0.0.0"
slug: three_ws_home_link
description: Lets your three.ws Home server reach this house. It dials out and opens no port.
arch:
  - aarch64
  - amd64
homeassistant_api: true
options:
  server: ""
  code: ""
schema:
  server: str
  code: str?
