import type { Attachment } from '@council/engine/view';
import { nanoid } from 'nanoid';
import { useEffect, useEffectEvent, useState } from 'react';
import { faultOf } from '@/api/faults';
import { requireRoomFor, requireWorthSending, type Held } from './admission';
import { upload } from './upload';

export interface Queued {
  id: string;
  file: File;
  /** From 0 to 1, once its turn has come. */
  sent?: number;
}

interface Refused {
  id: string;
  message: string;
}

/** Reads files one at a time, so that they keep their order and each is weighed against the last. */
export function useUploads(workspaceId: string, held: Held, onRead: (read: Attachment) => void) {
  const [queue, setQueue] = useState<Queued[]>([]);
  const [refused, setRefused] = useState<Refused[]>([]);

  const check = useEffectEvent((file: File) => requireWorthSending(file, held));
  const accept = useEffectEvent((attachment: Attachment) => {
    requireRoomFor(attachment, held);
    onRead(attachment);
  });

  const { id, file } = queue[0] ?? {};
  useEffect(() => {
    if (!id || !file) return undefined;
    const cancelling = new AbortController();
    const { signal } = cancelling;
    const onProgress = (sent: number) =>
      setQueue((all) => all.map((one) => (one.id === id ? { ...one, sent } : one)));
    const read = async () => {
      try {
        check(file);
        accept(await upload(file, { workspaceId, signal, onProgress }));
      } catch (error) {
        if (signal.aborted) return;
        setRefused((all) => [...all, { id, message: faultOf(error).message }]);
      }
      setQueue(without(id));
    };
    void read();
    return () => cancelling.abort();
  }, [id, file, workspaceId]);

  return {
    queue,
    refused,
    add: (files: File[]) => {
      if (queue.length === 0) setRefused([]);
      const added = files.map((one) => ({ id: nanoid(), file: one }));
      setQueue((all) => [...all, ...added]);
    },
    cancel: (queued: string) => setQueue(without(queued)),
    dismiss: (refusal: string) => setRefused(without(refusal)),
  };
}

const without =
  (id: string) =>
  <Item extends { id: string }>(items: Item[]) =>
    items.filter((item) => item.id !== id);
