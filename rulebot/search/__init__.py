"""Models, indexes, ranking and confidence. Importing a module from here may load numpy, FAISS and onnxruntime."""
