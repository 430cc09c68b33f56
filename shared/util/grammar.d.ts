declare module '*.ne' {
  import type { CompiledRules } from 'nearley';

  const rules: CompiledRules;
  export default rules;
}
