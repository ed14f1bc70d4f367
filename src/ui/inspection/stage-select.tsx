import type { ReactNode } from 'react';
import { STAGES } from '../../domain/protocols.ts';
import { stageName } from '../../locales/sentences.ts';
import { useLanguage } from '../app/language.ts';
import { Select } from '../components/fields.tsx';

export function StageSelect(props: {
  name?: string;
  value?: string;
  onChoose?(stage: string): void;
}): ReactNode {
  const { t } = useLanguage();
  const stages = STAGES.map((code) => [code, stageName(t, code)] as const);
  return <Select<string> label={t.fields.stage} options={[['', t.notSet], ...stages]} {...props} />;
}
