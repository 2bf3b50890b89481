- line: "elicitation: { form: {} },"
  changes:
    - "{ form: {} } → {}"
  why: The specification reads an empty elicitation capability as support for forms.

- line: "id: ++lastId,"
  changes:
    - ++lastId → --lastId
  why: Negative integers are valid IDs, and each is still new.

- line: if (reply.error) throw new Error(reply.error.message);
  changes:
    - reply.error → false
  why: Reading the missing page throws too, and the task leaves the exception's type and wording free.

- line: if ("requestState" in result) {
  changes:
    - '"requestState" in result → true'
  why: JSON drops a field whose value is undefined, so the same request goes out.

- line: return result.content
  changes:
    - 'result.content .filter((block: Data) => block.type === "text") → result.content'
  why: A block with no text then adds an empty line. The task leaves free what becomes of such blocks.

- line: '.filter((block: Data) => block.type === "text")'
  changes:
    - block.type === "text" → true
  why: A block with no text then adds an empty line. The task leaves free what becomes of such blocks.
