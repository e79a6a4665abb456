import type { LandId } from '../lands';

/** The papers from which one land is cut. */
export interface Papers {
  /** Bands from the top down. */
  sky: readonly string[];
  sun: { x: number; y: number; fill: string } | null;
  stars: number;
  cloud: string | null;
  far: readonly [behind: string, inFront: string];
  near: readonly [behind: string, inFront: string];
  ground: readonly [top: string, below: string];
  /** Windows, snow, foam and flowers. */
  light: string;
  pillar: readonly [body: string, pattern: string, cap: string];
}

export const PAPERS: Readonly<Record<LandId, Papers>> = {
  meadow: {
    sky: ['#a9b0e6', '#c3b6e3', '#dcbbdc', '#f8c6c6', '#ffd8b8', '#ffebc0'],
    sun: { x: 350, y: 470, fill: '#fff8dc' },
    stars: 0,
    cloud: '#fff1ea',
    far: ['#c9a5d2', '#a9c9bd'],
    near: ['#66ab9f', '#3f8f88'],
    ground: ['#8cc97c', '#7a4f62'],
    light: '#fff1de',
    pillar: ['#fff7e6', '#ee6352', '#ffc857'],
  },
  canyon: {
    sky: ['#4fb0c6', '#6dc0c8', '#94d0c6', '#c0dfc0', '#ece6b4', '#ffdf9e'],
    sun: { x: 380, y: 170, fill: '#fffbe3' },
    stars: 0,
    cloud: '#fffbe9',
    far: ['#f2b98a', '#e89d72'],
    near: ['#d98361', '#5f9468'],
    ground: ['#f3c77b', '#9c4a3c'],
    light: '#ffe9bd',
    pillar: ['#b8432f', '#e07a45', '#f6d08a'],
  },
  crags: {
    sky: ['#5f9fdc', '#78b3e4', '#93c5ea', '#b0d6ee', '#cde6f2', '#e8f4f2'],
    sun: { x: 90, y: 190, fill: '#fff3b8' },
    stars: 0,
    cloud: '#ffffff',
    far: ['#a9bcdf', '#8ba2cf'],
    near: ['#5f8f94', '#35696f'],
    ground: ['#79a86f', '#4f4a63'],
    light: '#ffffff',
    pillar: ['#6b6883', '#8d8aa5', '#93c46f'],
  },
  coast: {
    sky: ['#8a66ad', '#b072a8', '#d982a0', '#f5998c', '#ffb67f', '#ffd687'],
    sun: { x: 300, y: 520, fill: '#fff0b3' },
    stars: 0,
    cloud: '#ffd3b8',
    far: ['#b8688f', '#7f7fb8'],
    near: ['#4f86b0', '#2f6c9c'],
    ground: ['#f5dba5', '#b98a63'],
    light: '#fff3e0',
    pillar: ['#6b4638', '#8a5f48', '#f0dcae'],
  },
  town: {
    sky: ['#201f58', '#2f2c6e', '#463a84', '#654896', '#8a569d', '#b76c9f'],
    sun: { x: 390, y: 190, fill: '#ffeed0' },
    stars: 50,
    cloud: '#7c68ad',
    far: ['#6f559e', '#56458a'],
    near: ['#3b3a73', '#292958'],
    ground: ['#8a7fae', '#2f2145'],
    light: '#ffdc6b',
    pillar: ['#d1473f', '#ffdc6b', '#2fa39b'],
  },
  cave: {
    sky: ['#070d1f', '#0a152b', '#0c1d37', '#0e2642', '#10304c', '#133b55'],
    sun: null,
    stars: 0,
    cloud: null,
    far: ['#154560', '#11374f'],
    near: ['#0c2740', '#2a8f96'],
    ground: ['#2f7f86', '#0c1428'],
    light: '#a6ffe0',
    pillar: ['#5b4aa8', '#8672d6', '#8ff5dc'],
  },
  glacier: {
    sky: ['#14285a', '#1a3a6e', '#1f5580', '#2b7a8f', '#4aa39f', '#8fcfb8'],
    sun: null,
    stars: 70,
    cloud: null,
    far: ['#6fa9c9', '#8cc0d9'],
    near: ['#a9d3e6', '#4c86a8'],
    ground: ['#ffffff', '#7fb2d4'],
    light: '#f2fcff',
    pillar: ['#bdeaf7', '#7fc8e8', '#ffffff'],
  },
  storm: {
    sky: ['#23233b', '#2e2f4a', '#3a3d59', '#484e68', '#5b6378', '#7c8088'],
    sun: null,
    stars: 0,
    cloud: '#565a78',
    far: ['#565e76', '#454d66'],
    near: ['#343c54', '#232a40'],
    ground: ['#4f7563', '#262033'],
    light: '#ffe9a0',
    pillar: ['#1c1a30', '#ffd23f', '#b9c0dc'],
  },
  fair: {
    sky: ['#7fc4f0', '#9ad0f2', '#b6dcf2', '#d6e4f2', '#f4e2ee', '#ffe3dc'],
    sun: { x: 80, y: 130, fill: '#fffbe3' },
    stars: 0,
    cloud: '#ffffff',
    far: ['#b79fd8', '#e6b4cf'],
    near: ['#ee8a8a', '#5aa88c'],
    ground: ['#9ad27c', '#7a4f62'],
    light: '#fff7e6',
    pillar: ['#3f6fd0', '#ffe066', '#ee6352'],
  },
  jungle: {
    sky: ['#4f9f86', '#68b08a', '#86c28e', '#a8d294', '#cbe2a0', '#ecefb4'],
    sun: null,
    stars: 0,
    cloud: null,
    far: ['#6fb08a', '#4f987a'],
    near: ['#2f7a5e', '#1c5a48'],
    ground: ['#58a858', '#3d3028'],
    light: '#ffd9e6',
    pillar: ['#c9c46a', '#7f8a3a', '#2f8468'],
  },
  mills: {
    sky: ['#e8a25c', '#f0b468', '#f6c678', '#fad78c', '#fde5a6', '#fff1c6'],
    sun: { x: 120, y: 430, fill: '#fff8dc' },
    stars: 0,
    cloud: '#fff6de',
    far: ['#b9785a', '#d9a048'],
    near: ['#e8bc50', '#a8782c'],
    ground: ['#e2c25c', '#6b4238'],
    light: '#fff3d6',
    pillar: ['#f2ead8', '#a0483c', '#6b4238'],
  },
  dunes: {
    sky: ['#f2e3c0', '#f6dcae', '#f8d09a', '#f8c088', '#f4ac7a', '#ee9872'],
    sun: { x: 240, y: 200, fill: '#ffffff' },
    stars: 0,
    cloud: null,
    far: ['#d08a54', '#e8b070'],
    near: ['#dc9c58', '#3f7f5c'],
    ground: ['#f6d08a', '#a8643c'],
    light: '#fff0cf',
    pillar: ['#e8cf96', '#2b4a9c', '#2fa39b'],
  },
  volcano: {
    sky: ['#1c0c1c', '#341222', '#521a26', '#782428', '#a43628', '#d0562c'],
    sun: null,
    stars: 0,
    cloud: '#4a2430',
    far: ['#2c1620', '#421c24'],
    near: ['#24101a', '#140a12'],
    ground: ['#5a2a28', '#1c0c14'],
    light: '#ffb03c',
    pillar: ['#3a3040', '#ff7a2c', '#8a7f90'],
  },
};
