import createClient from "openapi-fetch";

// Made by openapi-typescript from the server's /openapi.yaml.
import type { components, paths } from "./schema.js";

export type Schemas = components["schemas"];

// Naming these keeps the text/plain replies out of the types.
type Json = "application/json" | "application/problem+json";

export const connect = (baseUrl: string) => createClient<paths, Json>({ baseUrl });

export type Api = ReturnType<typeof connect>;

export async function must<T>(
  call: Promise<{ data?: T; error?: Schemas["Error"] }>,
): Promise<NonNullable<T>> {
  const { data, error } = await call;
  if (!data) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}
