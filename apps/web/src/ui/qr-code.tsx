import { clsx } from 'clsx';
import { QRCodeSVG } from 'qrcode.react';

/** Black on white with its quiet margin, in the dark too, since not every camera reads the reverse. */
export function QrCode({
  label,
  link,
  className,
}: {
  label: string;
  link: string;
  className: string;
}) {
  return (
    <QRCodeSVG
      value={link}
      title={label}
      marginSize={4}
      className={clsx('shrink-0 rounded-md border', className)}
    />
  );
}
