# Traefik replaces X-Forwarded-For with the peer's address unless `forwardedHeaders` tells it to trust that peer.
# It keeps no access log, which would hold the Kitas' links.
global:
  checkNewVersion: false
  sendAnonymousUsage: false

entryPoints:
  http:
    address: :80
    transport: &deadlines
      # The first and the last are for a whole request and answer, so they must let a slow phone finish a file.
      respondingTimeouts: { readTimeout: 2m, idleTimeout: 30s, writeTimeout: 10m }
    http:
      redirections:
        entryPoint: { to: https }
  https:
    address: :443
    transport: *deadlines

serversTransport:
  # Kibo closes an idle connection after 30 seconds, and a request that crossed that would fail.
  forwardingTimeouts: { idleConnTimeout: 20s, responseHeaderTimeout: 60s }

# With the route in a file, Traefik needs no access to Docker's socket.
providers:
  file:
    filename: /etc/traefik/routes.yaml

certificatesResolvers:
  letsencrypt:
    acme:
      storage: /certificates/acme.json
      httpChallenge: { entryPoint: http }
