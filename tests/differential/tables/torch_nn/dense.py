"""Linear layers, embeddings, normalisation, distances and losses."""

from table import FLAG, FLOAT, INDEX, SOLVED, SUMMED, Array, Axis, Float, Int, OneOf, Static, calls

SIZES = {"n": Int(2, 4), "c": Int(1, 5), "w": Int(2, 20), "o": Int(1, 9), "flag": FLAG}

CALLS = [
    *calls(
        """
        F.linear(x, weight, bias), F.linear(x, weight), F.linear(x, weight.sum(0))
        F.bilinear(x, x, weight[:, None] * weight[:, :, None], bias)
        """,
        tolerance=SUMMED,
        w=Int(1, 40),
        x=Array(FLOAT, "*s w", finite=True),
        weight=Array("x", "o w", finite=True),
        bias=Array("x", "o", finite=True),
    ),
    *calls(
        """
        m = nn.Linear(w, o, flag); m(x), state(m), nn.Linear(w, o, dtype=torch.float64)(x.double())
        m = nn.Bilinear(w, w, o, flag); m(x, x), state(m)
        m = nn.Embedding(o, w, -1, 1.5); m(ids), state(m), nn.Embedding.from_pretrained(table)(ids.int())
        F.embedding(ids - 1, table)
        F.one_hot(ids), F.one_hot(ids, o)
        m = nn.EmbeddingBag(o, w, mode=mode, padding_idx=0); m(ids), m(ids[0], torch.tensor([0, 0, 1])), state(m)
        F.embedding_bag(ids[0], table, torch.tensor([0, c]), mode="sum", per_sample_weights=x[0, :, 0],
            include_last_offset=flag)
        """,
        tolerance=SUMMED,
        **SIZES,
        x=Array(("float32",), "n c w", finite=True),
        table=Array("x", "o w", finite=True),
        ids=Array(INDEX, "n c", low=0, high="o - 1"),
        mode=OneOf("sum", "mean", "max"),
    ),
    *calls(
        """
        F.layer_norm(x, (w,), row, -row, 0.1), F.layer_norm(x, [c, w], eps=0.1), F.rms_norm(x, (w,), row, 0.1)
        F.group_norm(x, o // 4 + 1, column, -column, 0.1), F.local_response_norm(x, o, 0.5)
        F.batch_norm(x, column, variance, -variance, None, flag, 0.3, 0.1),
            F.batch_norm(x, None, None, training=True, eps=0.1)
        F.instance_norm(x, column, variance, use_input_stats=flag, eps=0.1)
        F.normalize(x), F.normalize(x, 1, k), F.cosine_similarity(x, row, k), F.pairwise_distance(x, row), F.pdist(x[0])
        nn.CosineSimilarity(k)(x, x + 1), nn.PairwiseDistance(1.0, keepdim=True)(x, row)
        """,
        tolerance=SOLVED,
        **SIZES,
        x=Array(FLOAT, "n c w", finite=True),
        row=Array("x", "w", finite=True),
        column=Array("x", "c", finite=True),
        variance=Array("x", "c", low=0, high=3),
        k=Axis("x"),
    ),
    *calls(
        """
        m = nn.Sequential(nn.LayerNorm(w, 0.1, bias=flag), nn.RMSNorm([c, w]), nn.GroupNorm(1, c, 0.1),
            nn.LayerNorm((c, w), 0.1, False), nn.LocalResponseNorm(2)); m(x), state(m)
        m = nn.BatchNorm1d(c, 0.1, momentum); m(x), m(x[..., 0]), m.eval()(x), state(m)
        m = nn.BatchNorm2d(c, 0.1, affine=False, track_running_stats=flag); m.eval()(x[..., None]), state(m),
            nn.BatchNorm3d(c, 0.1)(x[..., None, None])
        m = nn.InstanceNorm1d(c, 0.1, 0.2, flag, True); m(x), m(x[0]), m.eval()(x), state(m)
        m = nn.InstanceNorm2d(c, 0.1); m.eval()(x[..., None]), state(m), nn.InstanceNorm3d(c, 0.1)(x[..., None, None])
        """,
        tolerance=SOLVED,
        **SIZES,
        x=Array(("float32",), "n c w", finite=True),
        momentum=Static("None", "0.3"),
    ),
    *calls(
        """
        F.l1_loss(x, y, reduction=how), F.mse_loss(x, y), F.smooth_l1_loss(x, y, beta=f), F.huber_loss(x, y, how, f)
        F.binary_cross_entropy(x.sigmoid(), y, weight[:, None], reduction=how), F.kl_div(x, y, reduction="batchmean"),
            F.binary_cross_entropy_with_logits(x, y, pos_weight=y[0]), F.kl_div(x, y, reduction=how, log_target=True)
        F.cross_entropy(x, ids, weight, ignore_index=1, reduction=how, label_smoothing=f), F.nll_loss(x, ids)
        F.cross_entropy(x[0, :, 0], ids[0, 0]), F.cross_entropy(x, y, weight, reduction=how, label_smoothing=f)
        m = [nn.L1Loss(), nn.MSELoss(reduction="sum"), nn.SmoothL1Loss(beta=f), nn.HuberLoss(delta=f), nn.BCELoss(),
            nn.BCEWithLogitsLoss(weight[:, None]), nn.KLDivLoss()]; [(loss(x.sigmoid(), y), repr(loss)) for loss in m]
        nn.CrossEntropyLoss(ignore_index=0, reduction=how)(x[..., 0], ids[:, 0]), nn.NLLLoss(weight)(x, ids)
        """,
        tolerance=SUMMED,
        **SIZES,
        x=Array(FLOAT, "n c w", low=-4, high=4),
        y=Array("x", "n c w", low=0, high=1),
        weight=Array("x", "c", low=1, high=2),
        ids=Array(INDEX, "n w", low=0, high="c - 1"),
        f=Float(0.1, 0.9),
        how=Static("'none'", "'mean'", "'sum'"),
    ),
]
