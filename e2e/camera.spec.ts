import { expect, test } from './support/test.ts';

test('the camera comes back after it dies, and work stops while the app is hidden', async ({
  newPhone,
  drawings,
}) => {
  const phone = await newPhone({ camera: [drawings.rust] });
  await phone.context.addInitScript(() => {
    const send = Worker.prototype.postMessage;
    window.grabs = 0;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.path?.includes('live')) window.grabs++;
      send.call(this, message, ...rest);
    };
    window.setHidden = (hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
  });
  await phone.open();
  await phone.sees('Rust, 4 spots');
  const grabsInASecond = () =>
    phone.page.evaluate(async () => {
      const before = window.grabs;
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return window.grabs - before;
    });
  await expect.poll(grabsInASecond).toBeGreaterThan(0);
  await phone.page.evaluate(() => window.setHidden(true));
  await grabsInASecond();
  expect(await grabsInASecond()).toBe(0);

  await phone.page.locator('video').evaluate((video) => video.srcObject.getTracks()[0].stop());
  await phone.page.evaluate(() => window.setHidden(false));
  await phone.sees('Rust, 4 spots');
  await phone.scanLeaf();
});

test('a camera that a phone call holds comes back by itself', async ({ newPhone, drawings }) => {
  const phone = await newPhone({ camera: [drawings.rust] });
  await phone.context.addInitScript(() => {
    const open = MediaDevices.prototype.getUserMedia;
    MediaDevices.prototype.getUserMedia = async function (wanted) {
      if (!window.callEnded) throw new DOMException('', 'NotReadableError');
      return open.call(this, wanted);
    };
  });
  await phone.open();
  await phone.sees('The camera is in use');
  await phone.page.evaluate('window.callEnded = true');
  await phone.sees('Rust, 4 spots');
});

test('torch, zoom and camera choice appear where supported, and the screen stays awake', async ({
  newPhone,
  drawings,
}) => {
  const phone = await (await newPhone({ camera: [drawings.rust] })).open();
  await phone.sees('Rust, 4 spots');
  await expect(phone.button(/^(Torch|Switch camera)/)).toHaveCount(0);

  // A stand-in for a phone's camera and screen, which records what it is asked.
  await phone.context.addInitScript(() => {
    window.asked = { locks: 0 };
    MediaStreamTrack.prototype.getCapabilities = () => ({ torch: true, zoom: { max: 2 } });
    MediaStreamTrack.prototype.applyConstraints = async ({ advanced }) =>
      Object.assign(asked, advanced[0]);
    const { enumerateDevices, getUserMedia } = MediaDevices.prototype;
    MediaDevices.prototype.enumerateDevices = async function () {
      return [...(await enumerateDevices.call(this)), { kind: 'videoinput', deviceId: 'macro' }];
    };
    MediaDevices.prototype.getUserMedia = function (wanted) {
      asked.camera = wanted.video.deviceId ?? wanted.video.facingMode;
      return getUserMedia.call(this, wanted);
    };
    WakeLock.prototype.request = async () => ++asked.locks && { release: () => asked.locks-- };
  });
  await phone.open();
  const asked = () => expect.poll(() => phone.page.evaluate('asked'));
  await phone.tap('Torch', 'Zoom 1×');
  await asked().toEqual({ camera: 'environment', torch: true, zoom: 2, locks: 1 });
  await phone.tap('Switch camera');
  await asked().toMatchObject({ camera: 'macro', locks: 1 });
  await phone.tab('History');
  await asked().toMatchObject({ locks: 0 });
});
