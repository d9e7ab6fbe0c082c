configuration:
  server:
    name: Server
    description: The address of your three.ws Home server, such as https://home.example.com.
  code:
    name: Pairing code
    description: From the house's page on that server. It works once, and may stay here afterwards.
