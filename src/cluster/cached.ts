/** Works out the value for each key when it is first asked for, and keeps it. */
export function cached<Key, Value>(valueOf: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, valueOf(key));
    return values.get(key) as Value;
  };
}
