// The copy of the gate that indexes `view.house`. A second copy in the same process would not recognise that index.
export * from '@three-ws/gate';
