import { useEffect, useMemo, useState } from "preact/hooks";

import { Notice } from "../parts/notice";
import { isStored } from "./keep";

/** An address for the file, which lasts as long as it is shown. */
export function useAddressOf(file: Blob | undefined) {
  const address = useMemo(() => file && URL.createObjectURL(file), [file]);
  useEffect(() => (address === undefined ? undefined : () => URL.revokeObjectURL(address)), [address]);
  return address;
}

/** Shows the name instead of a file that the browser can't draw, such as a TIFF. */
export function Picture({ file, name }: { file: Blob; name: string }) {
  const address = useAddressOf(file);
  const [failed, setFailed] = useState<string>();
  if (failed === address) return <span class="unshown">{name}</span>;
  return <img src={address} alt={name} draggable={false} onError={() => setFailed(address)} />;
}

export function StorageNotice({ id }: { id: string }) {
  if (isStored(id)) return null;
  return (
    <Notice tone="warning" title="This browser won’t store the picture">
      There is no room for it, or storage is switched off. After a reload, choose it again.
    </Notice>
  );
}
