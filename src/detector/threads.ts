/** The network's layers are too small to keep more threads busy. */
export const MOST_THREADS = 4;

/** Half of the cores, since the camera and the page need the rest. */
export const threadsFor = (cores: number): number => Math.min(MOST_THREADS, Math.ceil(cores / 2));
