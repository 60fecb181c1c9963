import { constants, deflateRawSync, deflateSync } from 'node:zlib';
import JSZip from 'jszip';

/** What a PDF's page paints: lines of text, or one picture that fills it. */
export const typed = (...lines) =>
  `BT /F 10 Tf 12 TL 50 750 Td ${lines.map((line) => `(${line}) '`).join(' ')} ET`;
/** Two Japanese letters, in a font that leaves their meaning to one of Adobe's standard maps. */
export const JAPANESE = 'BT /J 10 Tf 50 700 Td <65E5672C> Tj ET';
const JAPANESE_FONT = `<< /Type /Font /Subtype /Type0 /BaseFont /HeiseiMin-W3 /Encoding /UniJIS-UCS2-H
  /DescendantFonts [<< /Type /Font /Subtype /CIDFontType0 /BaseFont /HeiseiMin-W3
    /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >>
    /FontDescriptor << /Type /FontDescriptor /FontName /HeiseiMin-W3 /Flags 6 >> >>] >>`;
export const PICTURE = 'q 612 0 0 792 0 0 cm /Picture Do Q';

const stream = (entries, bytes) =>
  `<< ${entries} /Length ${bytes.length} >>\nstream\n${bytes.toString('latin1')}\nendstream`;

/** A page is what it paints, or that already deflated. */
export function pdf(pages, { locked = false } = {}) {
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, n) => `${5 + 2 * n} 0 R`).join(' ')}]
      /MediaBox [0 0 612 792] /Resources << /Font << /F 3 0 R /J ${JAPANESE_FONT} >> /XObject << /Picture 4 0 R >> >> >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    stream(
      '/Subtype /Image /Width 1 /Height 1 /ColorSpace /DeviceGray /BitsPerComponent 8',
      Buffer.of(0),
    ),
    ...pages.flatMap((page, n) => [
      `<< /Type /Page /Parent 2 0 R /Contents ${6 + 2 * n} 0 R >>`,
      stream('/Filter /FlateDecode', typeof page === 'string' ? deflateSync(page) : page),
    ]),
  ];
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const hash = `<${'ab'.repeat(32)}>`;
  const lock = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${hash} /U ${hash} >> /ID [<01> <01>]`;
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${locked ? lock : ''} >>`;
  return Buffer.from(`${file}${table}${trailer}\nstartxref\n${file.length}\n%%EOF\n`, 'latin1');
}

const NAMESPACES = [
  'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"',
  'xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"',
  'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"',
  'xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture"',
  'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"',
].join(' ');

/** The parts of a Word document's body. */
export const word = {
  run: (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`,
  paragraph: (text, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${word.run(text)}</w:p>`,
  styled: (style, text) => word.paragraph(text, `<w:pStyle w:val="${style}"/>`),
  item: (level, text) =>
    word.paragraph(text, `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr>`),
  cell: (content, properties = '') => `<w:tc><w:tcPr>${properties}</w:tcPr>${content}</w:tc>`,
  table: (...rows) =>
    `<w:tbl>${rows.map((cells) => `<w:tr>${cells.join('')}</w:tr>`).join('')}</w:tbl>`,
  picture: (description) =>
    `<w:p><w:r><w:drawing><wp:inline><wp:docPr descr="${description}"/><a:graphic><a:graphicData><pic:pic>
      <pic:blipFill><a:blip r:embed="picture"/></pic:blipFill>
    </pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r></w:p>`,
};

export function docx(...body) {
  const part = (root, content) => `<w:${root} ${NAMESPACES}>${content}</w:${root}>`;
  const style = (id, name) =>
    `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/></w:style>`;
  const level = (index, format) => `<w:lvl w:ilvl="${index}"><w:numFmt w:val="${format}"/></w:lvl>`;
  const numbering = `<w:abstractNum w:abstractNumId="0">${level(0, 'decimal')}${level(1, 'bullet')}</w:abstractNum>
    <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`;
  const relationships = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
    <Relationship Id="link" Type="hyperlink" Target="https://example.com/?a=1&amp;b=2"/>
    <Relationship Id="picture" Type="image" Target="picture.png"/></Relationships>`;
  return new JSZip()
    .file('word/document.xml', part('document', `<w:body>${body.join('')}</w:body>`))
    .file(
      'word/styles.xml',
      part('styles', style('Title', 'Title') + style('Heading2', 'heading 2')),
    )
    .file('word/numbering.xml', part('numbering', numbering))
    .file('word/_rels/document.xml.rels', relationships)
    .generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
}

/** Deflated blocks that come to 2 GB of spaces. */
function packedSpaces() {
  const megabyte = deflateRawSync(Buffer.alloc(1e6, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat(Array(2_000).fill(megabyte));
}

export const pdfBomb = () => pdf([Buffer.concat([Buffer.of(0x78, 0x9c), packedSpaces()])]);

/** Its one part is stored already packed, and then marked as deflated in both of its headers. */
export async function docxBomb() {
  const zip = await new JSZip()
    .file('word/document.xml', packedSpaces(), { createFolders: false })
    .generateAsync({ type: 'nodebuffer' });
  for (const method of [8, zip.lastIndexOf('PK\x01\x02') + 10]) {
    zip.writeUInt16LE(8, method);
    zip.writeUInt32LE(2e9, method + 14);
  }
  return zip;
}
