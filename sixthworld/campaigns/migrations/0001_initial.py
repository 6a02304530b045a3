import django.db.models.deletion
import django.utils.timezone
import sixthworld.campaigns.models.campaign
import sixthworld.campaigns.models.subject
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Campaign',
            fields=[
                ('id', models.CharField(default=sixthworld.campaigns.models.subject.new_id, max_length=16, primary_key=True, serialize=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('binned_at', models.DateTimeField(null=True)),
                ('name', models.CharField(max_length=100)),
                ('game', models.CharField(max_length=40)),
                ('settings', models.JSONField(default=dict)),
                ('sequence', models.BigIntegerField(default=0)),
                ('stamps', models.JSONField(default=dict)),
                ('shelf_of', models.OneToOneField(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='shelf', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Action',
            fields=[
                ('id', models.CharField(default=sixthworld.campaigns.models.subject.new_id, max_length=16, primary_key=True, serialize=False)),
                ('sequence', models.BigIntegerField()),
                ('actor_name', models.CharField(max_length=40)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('key', models.CharField(max_length=80)),
                ('undone', models.BooleanField(default=False)),
                ('actor', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, to=settings.AUTH_USER_MODEL)),
                ('undoes', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, to='campaigns.action')),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='actions', to='campaigns.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='Entry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('sequence', models.BigIntegerField()),
                ('kind', models.CharField(max_length=40)),
                ('subject_id', models.CharField(max_length=16)),
                ('title', models.TextField()),
                ('summary', models.TextField()),
                ('aside', models.TextField()),
                ('patch', models.JSONField()),
                ('is_card', models.BooleanField(default=False)),
                ('quiet', models.BooleanField()),
                ('table_sees', models.BooleanField()),
                ('gms_see', models.BooleanField()),
                ('action', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='entries', to='campaigns.action')),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('confidant', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Invite',
            fields=[
                ('id', models.CharField(default=sixthworld.campaigns.models.subject.new_id, max_length=16, primary_key=True, serialize=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('binned_at', models.DateTimeField(null=True)),
                ('token', models.CharField(default=sixthworld.campaigns.models.campaign.new_token, max_length=32, unique=True)),
                ('expires_at', models.DateTimeField()),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Member',
            fields=[
                ('id', models.CharField(default=sixthworld.campaigns.models.subject.new_id, max_length=16, primary_key=True, serialize=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('binned_at', models.DateTimeField(null=True)),
                ('is_gm', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
                ('user', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='memberships', to=settings.AUTH_USER_MODEL)),
                ('viewing_as', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='campaigns.member')),
            ],
        ),
        migrations.AddConstraint(
            model_name='action',
            constraint=models.UniqueConstraint(fields=('campaign', 'sequence'), name='action_order'),
        ),
        migrations.AddConstraint(
            model_name='action',
            constraint=models.UniqueConstraint(fields=('campaign', 'key'), name='action_once'),
        ),
        migrations.AddIndex(
            model_name='entry',
            index=models.Index(fields=['campaign', 'sequence', 'id'], name='campaigns_e_campaig_ef7dfb_idx'),
        ),
        migrations.AddIndex(
            model_name='entry',
            index=models.Index(fields=['subject_id', 'sequence'], name='campaigns_e_subject_51a933_idx'),
        ),
        migrations.AddConstraint(
            model_name='member',
            constraint=models.UniqueConstraint(fields=('user', 'campaign'), name='member_once'),
        ),
    ]
