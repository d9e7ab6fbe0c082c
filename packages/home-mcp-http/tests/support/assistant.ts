/** An assistant of the 2025 revisions that sends a bearer token, as plain JSON-RPC over HTTP. */
export function assistant({ url }: { url: string }, token: string) {
  const post = (body: unknown, headers = {}) =>
    fetch(`${url}/api/mcp`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${token}`,
        accept: 'application/json, text/event-stream',
        'content-type': 'application/json',
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });

  async function request(method: string, params = {}) {
    const response = await post({ jsonrpc: '2.0', id: 1, method, params });
    if (!response.ok) throw new Error(`/api/mcp answered ${response.status}: ${await response.text()}`);
    return JSON.parse(await response.text()).result;
  }

  return {
    token,
    post,
    tools: async (): Promise<string[]> => (await request('tools/list')).tools.map(({ name }: { name: string }) => name),
    /** Calls a tool, and parses the JSON in its result. */
    call: async (name: string, args = {}) =>
      JSON.parse((await request('tools/call', { name, arguments: args })).content[0].text),
  };
}

/** The arguments of `call_service`: `service('lock.unlock', 'lock.back_door')`. */
export function service(call: string, entity_id?: string, data?: object) {
  const [domain, name] = call.split('.');
  return { domain, service: name, entity_id, data };
}
