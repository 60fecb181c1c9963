export interface CompatiblePreset {
  name: string;
  baseUrl: string;
  needsKey: boolean;
}

export const COMPATIBLE_PRESETS: readonly CompatiblePreset[] = [
  { name: 'Ollama', baseUrl: 'http://localhost:11434/v1', needsKey: false },
  { name: 'Groq', baseUrl: 'https://api.groq.com/openai/v1', needsKey: true },
  { name: 'OpenRouter', baseUrl: 'https://openrouter.ai/api/v1', needsKey: true },
];
