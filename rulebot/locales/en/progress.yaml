# What is being done, while the user waits.
ocr: OCR of {name}
reading: Reading {name}
straightening: Straightening {name}
cutting: Cutting {name}
waiting: Waiting {seconds} s for {server} ({problem})
preparing: Preparing the {model}, once
preparing_step: "Preparing the {model}, once: {step}"
loading_libraries: loading the libraries
fetching: fetching the model
converting: converting it
storing_vocabulary: storing its vocabulary
asking: Asking
