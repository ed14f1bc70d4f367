// Machine-translated. No native speaker has checked it.
import { LIMITS } from '../../domain/limits.ts';
import type * as en from '../en/camera.ts';

export const messages: typeof en.messages = {
  looking: '正在查看…',
  hints: {
    dark: '太暗',
    blurred: '模糊：请拿稳或稍微退后',
    'washed-out': '太亮：请为叶片遮光',
    colourless: '没有颜色',
    far: '请靠近一些',
  },
  cameraFaults: {
    denied: {
      title: '相机被禁用',
      text: '请在本网站的设置中允许使用相机。在此之前，可以添加照片。',
    },
    missing: { title: '未找到相机', text: '仍可添加照片。' },
    busy: { title: '相机被占用', text: '结束通话或关闭其他应用后会自动恢复。' },
    dead: {
      title: '相机没有画面',
      text: '请关闭其他正在使用相机的应用。若仍无画面，请关闭 Leaf Scout 后重新打开。记录不会丢失。',
    },
  },
  switchCamera: '切换相机',
  torch: '补光灯',
  zoom: '变焦',
  handsFree: '自动拍摄',
  handsFreeOn: '自动拍摄：请拿稳每片叶，直到保存完成。',
  recordPosition: '记录位置',
  positionDenied: '本网站的定位已被禁用，叶片将不带位置保存。',
  downloading: '正在下载，以便离线使用',
  starting: '正在启动…',
  readyOffline: '可以离线使用',
  notReadyOffline: '尚不能离线使用',
  photosStillSaved: '照片仍会保存，可稍后分析。',
  installFirst: '安装以保留记录',
};

export const problems: typeof en.problems = {
  'photo-empty': () => '文件是空的。',
  'photo-not-an-image': () => '文件不是 JPEG、PNG 或 WebP 照片。',
  'photo-cut-short': () => '文件不完整。',
  'photo-damaged': () => '照片已损坏，无法读取。',
  'photo-heic': () =>
    '此处无法读取 HEIC 照片。请另存为 JPEG，或将 iPhone 相机格式设为“兼容性最佳”。',
  'photo-too-many-bytes': () => `文件大于 ${LIMITS.photoMegabytes} MB。`,
  'photo-too-many-pixels': () => `照片超过 ${LIMITS.photoMegapixels / 100} 亿像素。`,
};
