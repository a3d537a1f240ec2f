export const AGENT_DEFAULTS = { maxSteps: 8, temperature: 0, seed: 1, timeout: 600 };

export const CREDENTIAL = 'ollamaToolAgentApi';
