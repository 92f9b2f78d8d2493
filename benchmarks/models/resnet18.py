"""One 224 by 224 image through a network with the layers of ResNet-18, and random weights."""

import torch
from timing import report
from torch import nn


def convolution(channels_in, channels_out, kernel, stride):
    return nn.Sequential(
        nn.Conv2d(channels_in, channels_out, kernel, stride, kernel // 2, bias=False), nn.BatchNorm2d(channels_out)
    )


class Residual(nn.Module):
    def __init__(self, channels_in, channels_out, stride):
        super().__init__()
        self.first = convolution(channels_in, channels_out, 3, stride)
        self.second = convolution(channels_out, channels_out, 3, 1)
        self.shortcut = nn.Identity() if stride == 1 else convolution(channels_in, channels_out, 1, stride)

    def forward(self, x):
        out = self.second(self.first(x).relu_())
        out += self.shortcut(x)
        return out.relu_()


class ResNet18(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = nn.Sequential(convolution(3, 64, 7, 2), nn.ReLU(inplace=True), nn.MaxPool2d(3, 2, 1))
        blocks = []
        for channels_in, channels_out, stride in ((64, 64, 1), (64, 128, 2), (128, 256, 2), (256, 512, 2)):
            blocks += [Residual(channels_in, channels_out, stride), Residual(channels_out, channels_out, 1)]
        self.blocks = nn.Sequential(*blocks)
        self.head = nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(512, 1000))

    def forward(self, image):
        return self.head(self.blocks(self.stem(image)))


torch.manual_seed(0)
model = ResNet18().eval()
image = torch.rand(1, 3, 224, 224)
report(lambda: model(image).topk(5).indices.tolist(), 10)
