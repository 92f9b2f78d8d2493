import time

import torch


def report(work, repeats):
    """Prints the least processor time of some calls, in seconds, and then what they returned."""
    torch.set_num_threads(1)
    with torch.inference_mode():
        result = work()
        times = []
        for _ in range(repeats):
            start = time.process_time()
            result = work()
            times.append(time.process_time() - start)
    print(min(times))
    print(result)
