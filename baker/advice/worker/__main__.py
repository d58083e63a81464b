from baker.advice.worker.process import main

main()
