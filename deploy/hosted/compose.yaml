# Two replicas on PostgreSQL, behind Caddy, which gets the certificate. Put three lines in a file named .env beside this:
#   HOME_DOMAIN=home.example.com
#   HOME_SECRET_KEY=<openssl rand -hex 32>
#   POSTGRES_PASSWORD=<openssl rand -hex 32>
name: three-ws-home

services:
  home:
    build:
      context: ../..
      dockerfile: deploy/hosted/Dockerfile
    deploy:
      replicas: 2
    environment:
      HOME_PUBLIC_URL: https://${HOME_DOMAIN:?}
      HOME_SECRET_KEY: ${HOME_SECRET_KEY:?}
      DATABASE_URL: postgres://home:${POSTGRES_PASSWORD:?}@database/home
      HOME_TRUSTED_PROXIES: 172.30.87.0/24
    networks: [front, back]
    depends_on:
      database:
        condition: service_healthy
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    stop_grace_period: 30s
    restart: unless-stopped

  database:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: home
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    networks: [back]
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, home]
      interval: 5s
    restart: unless-stopped

  proxy:
    image: caddy:2-alpine
    environment:
      HOME_DOMAIN: ${HOME_DOMAIN:?}
    ports: ["80:80", "443:443"]
    networks: [front]
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]
    restart: unless-stopped

networks:
  front:
    ipam:
      config:
        - subnet: 172.30.87.0/24
  back:
    internal: true

volumes:
  certificates:
  database:
