// Our nodes share the engine's copy of n8n-workflow, as they do in n8n. It loads once per worker.
module.exports = require('../kit/host').hostRequire('n8n-workflow');
