// Undoing xz, which browsers cannot do themselves. During start-up it is done in a worker, while
// this thread starts Python with the assets that are ready.

let unpacker = null; // a promise of the worker, once it has been needed
let jobs = Promise.resolve();
let isWorkerWanted = true;

/** Unpacks a stream to `size` bytes while it arrives. */
async function unxz(stream, size, onBytes) {
  const { port1: ours, port2: theirs } = new MessageChannel();
  const result = new Promise((resolve) => (ours.onmessage = ({ data }) => resolve(data)));
  jobs = Promise.all([jobs, result]).then(() => {});
  const worker = isWorkerWanted && (await (unpacker ??= startWorker()));
  const job = { port: theirs, size };
  worker ? worker.postMessage(job, [theirs]) : doJob(job);
  try {
    await eachChunk(stream, onBytes, (chunk) => ours.postMessage(chunk));
  } finally {
    ours.postMessage(null); // the decoder takes one stream at a time, so it must hear every end
  }
  const content = await result;
  if (content?.length !== size) throw new RangeError(`not ${size} bytes of xz`);
  return content;
}

/** Gives null where a security policy allows no worker. */
function startWorker() {
  const decoder = document.getElementById("xz-decoder").text;
  const source = `${decoder}\n${doJob}\nonmessage = ({ data }) => doJob(data); postMessage(0);`;
  return new Promise((resolve) => {
    const worker = new Worker(scriptAddress(source));
    worker.onmessage = () => resolve(worker);
    worker.onerror = (event) => (event.preventDefault(), resolve(null));
  }).catch(() => null);
}

/** Its memory goes with it. */
function endWorker() {
  isWorkerWanted = false;
  document.getElementById("xz-decoder").remove();
  jobs.then(() => unpacker).then((worker) => worker?.terminate());
}

/** Its text is the worker's program, so it may use nothing else from this file. */
async function doJob({ port, size }) {
  const start = (xz) => (port.onmessage = ({ data }) => (data ? xz.enqueue(data) : xz.close()));
  const reader = new self["xz-decompress"].XzReadableStream(new ReadableStream({ start })).getReader();
  const content = new Uint8Array(size);
  try {
    let length = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      content.set(read.value, length);
      length += read.value.length;
    }
    port.postMessage(content.subarray(0, length), [content.buffer]);
  } catch {
    reader.cancel().catch(() => {});
    port.postMessage(null);
  }
}
