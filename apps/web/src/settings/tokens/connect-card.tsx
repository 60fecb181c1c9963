import { Card } from '@/ui/section';
import { Snippet } from '@/ui/snippet';
import type { TokenSettings } from './scopes';

interface ConnectCardProps {
  urls: TokenSettings['urls'];
  /** If it was made on this page. */
  token?: string;
}

export function ConnectCard({ urls, token = 'YOUR_TOKEN' }: ConnectCardProps) {
  const Authorization = `Bearer ${token}`;
  const curl = `curl '${urls.rest}/me' \\\n  -H 'Authorization: ${Authorization}'`;
  const mcpServers = { council: { type: 'http', url: urls.mcp, headers: { Authorization } } };
  return (
    <Card
      title="Using a token"
      lead={
        <>
          The{' '}
          <a href={urls.document} className="text-accent underline">
            OpenAPI document
          </a>{' '}
          lists what a script can call. An assistant connects over MCP: with Read it can look up
          decisions, and with Convene as well it can ask a council.
        </>
      }
    >
      <div className="space-y-3">
        <Snippet caption="In a terminal" text={curl} />
        <Snippet
          caption="In an assistant’s MCP settings"
          text={JSON.stringify({ mcpServers }, null, 2)}
        />
      </div>
    </Card>
  );
}
