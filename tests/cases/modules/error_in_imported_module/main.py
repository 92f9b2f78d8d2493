from labels import label

print(label(3))
