"""What PyTorch can do and a translated program cannot is refused at its line, in words that say why."""

from project import ProjectTest

REFUSALS = {
    "x.sum().backward()": "needs autograd",
    "torch.ones(2, requires_grad=True)": "requires_grad=True needs autograd",
    "x.requires_grad_()": "requires_grad=True needs autograd",
    "torch.autograd.grad(x, x)": "grad() needs autograd",
    "torch.enable_grad()": "enable_grad needs autograd",
    "torch.optim.Adam([x], lr=0.1)": "an optimizer needs autograd",
    "x.cuda()": "the device 'cuda' is not supported",
    'x.to("mps")': "the device 'mps' is not supported",
    'torch.zeros(2, device="cuda:0")': "the device 'cuda:0' is not supported",
    "x.half()": "tensors of float16 are not supported",
    "x.to(torch.bfloat16)": "tensors of bfloat16 are not supported",
    'torch.load("model.pt")': 'safetensors.torch.save_file(torch.load("model.pt"), "model.safetensors")',
    "torch.jit.trace(abs, x)": "a trace fixes the branches",
    "x.unsqueeze_(0)": "shape cannot be changed in place",
    "torch.add(x, x, out=x)": "unexpected keyword argument 'out'",
}


class TorchRefusalTest(ProjectTest):
    def test_each_refusal_names_its_line_and_its_reason(self):
        for statement, reason in REFUSALS.items():
            with self.subTest(statement):
                self.write("a.py", f"import torch\nx = torch.ones(2)\n{statement}\n")
                report = self.dy2cpp("check", "a.py", status=1).stderr
                self.assertRegex(report, r"^a\.py:3:\d+: error: ")
                self.assertIn(reason, report)

    def test_the_branch_for_a_gpu_is_not_looked_at(self):
        self.write("a.py", "import torch\nx = torch.ones(2)\nif torch.cuda.is_available():\n    x = x.cuda().half()\n")
        self.assertEqual(self.dy2cpp("check", "a.py").stderr, "")
