import { Attachment } from '@council/engine/view';
import { z } from 'zod';

const Fault = z.object({ id: z.string(), message: z.string() });

interface UploadOptions {
  workspaceId: string;
  signal: AbortSignal;
  /** With the share of the file that has been sent, from 0 to 1. */
  onProgress: (sent: number) => void;
}

/** Has the server read a file. Every error names the file. Not `fetch`, which reports no progress. */
export function upload(file: File, { workspaceId, signal, onProgress }: UploadOptions) {
  return new Promise<Attachment>((resolve, reject) => {
    const fail = (why: string) => reject(new Error(`“${file.name}” was not read. ${why}`));
    const request = new XMLHttpRequest();
    request.open(
      'POST',
      `/api/attachments?${new URLSearchParams({ workspaceId, name: file.name })}`,
    );
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 1);
    request.onerror = () => fail('Check your connection, and that it is a file you can open.');
    request.onabort = () => fail('It was cancelled.');
    request.onload = () => {
      const attachment = Attachment.safeParse(request.response).data;
      const fault = Fault.safeParse(request.response).data;
      if (attachment) resolve(attachment);
      else if (fault?.id.startsWith('file-')) reject(new Error(fault.message));
      else if (fault) fail(fault.message);
      else if (request.status === 413) fail('It is larger than the server’s proxy allows.');
      else fail(`The server answered with status ${request.status}. Try again.`);
    };
    signal.addEventListener('abort', () => request.abort());
    request.send(file);
  });
}
