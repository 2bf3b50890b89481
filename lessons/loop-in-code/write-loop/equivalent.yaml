- line: if (!handler) return result(call, "No such tool", true);
  changes:
    - "!handler → false"
  why: Calling the missing handler throws inside the try, so the call still gets an is_error result. Its wording is free.
