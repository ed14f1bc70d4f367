import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Problem } from '../../domain/problem.ts';
import { explain } from '../../locales/sentences.ts';
import { Empty, Screen } from '../components/layout.tsx';
import { language } from './language.ts';

export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError = (error: unknown) => ({ error });

  // A reload would drop a photo that is waiting for the storage to come back.
  private readonly tryAgain = (): void =>
    this.state.error instanceof Problem ? this.setState({ error: undefined }) : location.reload();

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    const { t } = language.get();
    return (
      <Screen title="Leaf Scout" isRoot>
        <Empty icon={TriangleAlert} title={t.somethingWrong} text={explain(t, this.state.error)}>
          <button type="button" className="primary" onClick={this.tryAgain}>
            {t.tryAgain}
          </button>
        </Empty>
      </Screen>
    );
  }
}
