http:
  routers:
    kibo:
      rule: Host(`{{ env "KIBO_HOST" }}`)
      entryPoints: [https]
      service: kibo
      tls: { certResolver: letsencrypt }
  services:
    kibo:
      loadBalancer:
        servers:
          - url: http://kibo:8080
