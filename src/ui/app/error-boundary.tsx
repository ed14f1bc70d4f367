import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { explain } from '../../locales/sentences.ts';
import { Empty, Screen } from '../components/layout.tsx';
import { language } from './language.ts';

export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError = (error: unknown) => ({ error });

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    const { t } = language.get();
    return (
      <Screen title="Leaf Scout" isRoot>
        <Empty icon={TriangleAlert} title={t.somethingWrong} text={explain(t, this.state.error)}>
          <button type="button" className="primary" onClick={() => location.reload()}>
            {t.tryAgain}
          </button>
        </Empty>
      </Screen>
    );
  }
}
