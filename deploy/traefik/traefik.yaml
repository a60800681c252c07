# Traefik replaces X-Forwarded-For with the peer's address unless `forwardedHeaders` tells it to trust that peer.
# It keeps no access log, which would hold the Kitas' links.
global:
  checkNewVersion: false
  sendAnonymousUsage: false

entryPoints:
  http:
    address: :80
    http:
      redirections:
        entryPoint: { to: https }
  https:
    address: :443

# With the route in a file, Traefik needs no access to Docker's socket.
providers:
  file:
    filename: /etc/traefik/routes.yaml

certificatesResolvers:
  letsencrypt:
    acme:
      storage: /certificates/acme.json
      httpChallenge: { entryPoint: http }
