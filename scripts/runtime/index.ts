export { cachePath, projectRoot } from './cache';
export { startPostgres, startRedis, type Postgres, type Redis } from './databases';
export { ensureModel } from './models';
export { ollamaCredential, startN8n, type N8n, type N8nOptions } from './n8n';
export { N8nClient, type Credential, type Execution, type WorkflowFile } from './n8n-client';
export { ensureN8n, N8N_VERSION } from './n8n-install';
export { ensureOllama, type OllamaServer } from './ollama';
export { buildTarball, installPack, PACK_NAME, packFolder } from './pack';
export { freePort } from './processes';
