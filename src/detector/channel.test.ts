import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Channel } from './channel.ts';

const never = () => new Promise(() => {});
const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms, true));

class OnGpu extends Channel<object> {
  static start(work) {
    const channel = new OnGpu('webgpu', { addEventListener() {}, terminate() {} });
    return channel.begin(() => channel.call(work));
  }
}

const outcomeOf = (promise) =>
  promise.then(
    () => 'answered',
    ({ message }) => message,
  );

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a call that another worker’s start holds up is not taken for a hang', async () => {
  const detector = await OnGpu.start(async () => true);
  const calls = [OnGpu.start(() => after(40_000)), detector.call(() => after(41_000))];
  const outcomes = Promise.all(calls.map(outcomeOf));
  await vi.runAllTimersAsync();
  expect(await outcomes).toEqual(['answered', 'answered']);
});

test('workers that all hang do not wait for one another', async () => {
  const detector = await OnGpu.start(async () => true);
  const calls = [OnGpu.start(never), OnGpu.start(never), detector.call(never)];
  const outcomes = Promise.all(calls.map(outcomeOf));
  await vi.runAllTimersAsync();
  expect(await outcomes).toEqual(Array(3).fill('The worker did not answer.'));
});
