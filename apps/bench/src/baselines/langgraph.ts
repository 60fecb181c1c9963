import { randomUUID } from 'node:crypto';
import { AIMessage } from '@langchain/core/messages';
import { END, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres';
import { newDatabase } from '../rig/installation';

/** Seats taking turns as LangGraph.js has them: one step a turn, each stored before the next. */
export async function openLangGraph(postgresUrl: string) {
  const checkpointer = PostgresSaver.fromConnString(await newDatabase(postgresUrl));
  await checkpointer.setup();

  async function hold(turns: number, speak: () => string): Promise<void> {
    const graph = new StateGraph(MessagesAnnotation)
      .addNode('seat', () => ({ messages: [new AIMessage(speak())] }))
      .addEdge(START, 'seat')
      .addConditionalEdges('seat', ({ messages }) => (messages.length < turns ? 'seat' : END))
      .compile({ checkpointer });
    await graph.invoke(
      { messages: [] },
      { configurable: { thread_id: randomUUID() }, recursionLimit: turns + 1, durability: 'sync' },
    );
  }

  return { hold, [Symbol.asyncDispose]: () => checkpointer.end() };
}
