# Copy underground.env to .env beside this file, edit it, and run `docker compose up --detach --build`.
name: underground
services:
  underground:
    build: {context: .., dockerfile: deploy/Dockerfile}
    env_file: .env
    environment:
      # Its port is not published, so only Caddy reaches it from these.
      UNDERGROUND_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes: [data:/data]
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    stop_grace_period: 1m
    restart: unless-stopped
  caddy:
    image: caddy:2
    environment:
      UNDERGROUND_PUBLIC_URL: ${UNDERGROUND_PUBLIC_URL:?set it in .env}
      UPSTREAM: underground:8000
    # IPv4 alone: Docker would relay IPv6 clients through a proxy that hides their addresses.
    ports: [0.0.0.0:80:80, 0.0.0.0:443:443]
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]
    restart: unless-stopped
volumes:
  data:
  certificates:
