# n8n, Ollama and this pack. See docs/install.md.
services:
  # Builds the checkout and installs it where n8n looks for community nodes.
  pack:
    image: node:24
    user: node
    working_dir: /home/node
    volumes:
      - .:/source:ro
      - n8n:/home/node/.n8n
    command:
      - sh
      - -ec
      - |
        mkdir -p build && cd build
        tar -C /source -c --exclude=node_modules --exclude=.git --exclude='*.tgz' . | tar -x
        npm run tarball
        npm install --prefix ~/.n8n/nodes --legacy-peer-deps ./n8n-nodes-ollama-tool-agent-*.tgz
    depends_on:
      volume:
        condition: service_completed_successfully

  # Docker makes a new volume root's, and both n8n and the build run as the user "node".
  volume:
    image: node:24
    volumes:
      - n8n:/data
    command: chown node:node /data

  ollama:
    image: ollama/ollama:0.24.0
    volumes:
      - ollama:/root/.ollama
    restart: unless-stopped

  n8n:
    image: n8nio/n8n:2.41.1
    ports:
      - 127.0.0.1:5678:5678
    environment:
      N8N_UNVERIFIED_PACKAGES_ENABLED: 'true'
    volumes:
      - n8n:/home/node/.n8n
    depends_on:
      pack:
        condition: service_completed_successfully
      ollama:
        condition: service_started
    restart: unless-stopped

volumes:
  n8n:
  ollama:
