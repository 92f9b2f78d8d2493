"""Neural network modules, for inference. docs/torch-nn.md describes what is supported."""

# ruff: noqa: F401, I001
# fmt: off
from .modules._activations import (
    CELU, Dropout, Dropout1d, Dropout2d, Dropout3d, ELU, GELU, GLU, Hardshrink, Hardsigmoid, Hardswish, Hardtanh,
    LeakyReLU, LogSigmoid, LogSoftmax, Mish, PReLU, ReLU, ReLU6, SELU, SiLU, Sigmoid, Softmax, Softmin, Softplus,
    Softshrink, Softsign, Tanh, Tanhshrink, Threshold,
)
from .modules._attention import MultiheadAttention
from .modules._cells import GRUCell, LSTMCell, RNNCell
from .modules._containers import ModuleDict, ModuleList, Sequential
from .modules._convolution import (
    Conv1d, Conv2d, Conv3d, ConvTranspose1d, ConvTranspose2d, ConvTranspose3d, Fold, Unfold,
)
from .modules._linear import Bilinear, Embedding, EmbeddingBag, Identity, Linear
from .modules._losses import (
    BCELoss, BCEWithLogitsLoss, CosineSimilarity, CrossEntropyLoss, HuberLoss, KLDivLoss, L1Loss, MSELoss, NLLLoss,
    PairwiseDistance, SmoothL1Loss,
)
from .modules._normalization import (
    BatchNorm1d, BatchNorm2d, BatchNorm3d, GroupNorm, InstanceNorm1d, InstanceNorm2d, InstanceNorm3d, LayerNorm,
    LocalResponseNorm, RMSNorm,
)
from .modules._padding import (
    CircularPad1d, CircularPad2d, CircularPad3d, ConstantPad1d, ConstantPad2d, ConstantPad3d, ReflectionPad1d,
    ReflectionPad2d, ReflectionPad3d, ReplicationPad1d, ReplicationPad2d, ReplicationPad3d, ZeroPad1d, ZeroPad2d,
    ZeroPad3d,
)
from .modules._parameter_containers import ParameterDict, ParameterList
from .modules._pooling import (
    AdaptiveAvgPool1d, AdaptiveAvgPool2d, AdaptiveAvgPool3d, AdaptiveMaxPool1d, AdaptiveMaxPool2d, AdaptiveMaxPool3d,
    AvgPool1d, AvgPool2d, AvgPool3d, LPPool1d, LPPool2d, LPPool3d, MaxPool1d, MaxPool2d, MaxPool3d, MaxUnpool1d,
    MaxUnpool2d, MaxUnpool3d,
)
from .modules._recurrent import GRU, LSTM, RNN
from .modules._shaping import (
    ChannelShuffle, Flatten, PixelShuffle, PixelUnshuffle, Unflatten, Upsample, UpsamplingBilinear2d,
    UpsamplingNearest2d,
)
from .modules._transformer import (
    Transformer, TransformerDecoder, TransformerDecoderLayer, TransformerEncoder, TransformerEncoderLayer,
)
from .modules.module import Module
from .parameter import Parameter
